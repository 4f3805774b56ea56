-- For wrappers that check or deliver payloads in a way of their own.
local alter = require("@toolkit/alter")
local signals = require("@toolkit/signals")
local values = require("@toolkit/values")

local payloads = {}
local substitutes = setmetatable({}, { __mode = "k" })
local pending

-- The default of each member that the event declares.
function payloads.defaults(event)
	local descriptor = event.schema and event.schema[event.name]
	return values.map(descriptor and descriptor.payload or {}, function(field)
		return field.default
	end)
end

-- Has the reference check `checked`, and subscribers get `delivered`.
function payloads.substitute(emit, event, checked, delivered)
	pending = delivered
	local ok, problem = pcall(emit, event, checked)
	pending = nil
	if not ok then
		error(problem, 0)
	end
end

-- No script code runs between an emit and its first subscriber, who shows which copy is meant.
alter(signals, "receive", function(receive, ...)
	local copy = ...
	if pending ~= nil then
		substitutes[copy], pending = pending, nil
	end
	if substitutes[copy] ~= nil then
		return receive(substitutes[copy])
	end
	return receive(...)
end)

return payloads
