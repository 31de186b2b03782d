-- Does what a user would, and prints what was shown as JSON.
local PATIENCE_MS = 30000

local function diagnostic_with(pattern)
  local function find()
    return vim.iter(vim.diagnostic.get(0)):find(function(diagnostic)
      return diagnostic.message:find(pattern) ~= nil
    end)
  end
  assert(vim.wait(PATIENCE_MS, function() return find() ~= nil end), 'No diagnostic says ' .. pattern)
  return find()
end

-- These stand in for the user's keys: the fix is chosen from the menu, confirmed, and not undone.
vim.ui.select = function(items, _, choose)
  choose(vim.iter(items):find(function(item)
    return item.action and item.action.title:find('^Update b.md')
  end))
end
vim.fn.confirm = function() return 1 end
vim.fn.inputlist = function() return 0 end

vim.cmd.edit('a.md')
local conflict = diagnostic_with('60 days')
local underlined = vim.api.nvim_buf_get_text(0, conflict.lnum, conflict.col, conflict.end_lnum, conflict.end_col, {})

vim.api.nvim_win_set_cursor(0, { conflict.lnum + 1, conflict.col })
vim.lsp.buf.code_action()
local after_fix = diagnostic_with('^Identical')
vim.cmd('silent wall')

vim.cmd.edit('unsaved.md')
vim.api.nvim_buf_set_lines(0, 0, -1, false, { vim.env.NEW_TEXT })
local in_new_file = diagnostic_with('^Identical')

io.write(vim.json.encode({
  conflict = {
    message = conflict.message,
    underlined = underlined[1],
    severity = vim.diagnostic.severity[conflict.severity],
  },
  afterFix = after_fix.message,
  inNewFile = in_new_file.message,
}))
