--!strict
-- Errors that point at the script which misused these modules, however deep the check lies.

local errors = {}

local hidden: { [string]: boolean } = { ["[C]"] = true, [debug.info(1, "s")] = true }

-- Keeps the calling file out of the positions that `raise` gives.
function errors.hideThisFile()
	hidden[debug.info(2, "s")] = true
end

function errors.raise(message: string): never
	local level = 1
	while hidden[debug.info(level, "s")] do
		level += 1
	end
	error(message, level)
end

return table.freeze(errors)
