-- Passes every error of the engine's API through `errors.convert(problem)`.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local instances = require("@toolkit/instances")
local signals = require("@toolkit/signals")
require("@toolkit/binding")

local errors = {}

function errors.convert(problem)
	return problem
end

-- Splits a message into its `script:line: `, which may be empty, and the rest.
function errors.split(message)
	local position = string.match(message, "^.-:%d+: ") or ""
	return position, string.sub(message, #position + 1)
end

local function finish(ok, ...)
	if not ok then
		error(errors.convert((...)), 0)
	end
	return ...
end

for owner, keys in {
	[Component] = { "define" },
	[World] = { "add" },
	[Field] = { "number", "boolean", "string" },
	[component_events] = { "buildSignals", "buildEmitter", "buildFacade", "setup" },
	[instances] = { "read", "write" },
	[signals] = { "listen", "wait", "fire" },
	[faces] = { "emit", "lookUp" },
} do
	for _, key in keys do
		alter(owner, key, function(original, ...)
			return finish(pcall(original, ...))
		end)
	end
end

return errors
