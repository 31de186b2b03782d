/** Every suite loads this. It is no address, so a test that starts no mock hub fails before it opens a connection. */
process.env.HF_ENDPOINT = 'no hub in tests';

export {};
