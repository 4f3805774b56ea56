--!strict
-- Event descriptors: making one, and reading one that a script wrote.

local errors = require("./errors")
local field = require("./field")
errors.hideThisFile()

export type Members = { [string]: field.Field }
export type Descriptor = { payload: Members?, sync: boolean? }

local event = {}

-- Checks nothing: `members` does that later, when the event has a name to report.
function event.new(payload: Members?, options: { sync: boolean? }?): Descriptor
	return {
		payload = if payload == nil then {} else payload,
		sync = if options == nil or options.sync == nil then false else options.sync,
	}
end

local KEY_TYPES: { [unknown]: string } = { payload = "table", sync = "boolean" }

-- Checks a descriptor and copies its members, so that changing it later has no effect.
function event.members(name: string, descriptor: any): Members
	if type(descriptor) ~= "table" then
		errors.raise(`event '{name}': the descriptor must be a table, got {typeof(descriptor)}`)
	end
	for key, value in pairs(descriptor) do
		local expected = KEY_TYPES[key]
		if not expected then
			errors.raise(`event '{name}': unknown key '{key}' in the descriptor`)
		elseif type(value) ~= expected then
			errors.raise(`event '{name}': '{key}' must be a {expected}, got {typeof(value)}`)
		end
	end

	local members: Members = {}
	local declared: any = rawget(descriptor, "payload") or {}
	for key, value in pairs(declared) do
		if type(key) ~= "string" or not field.isField(value) then
			errors.raise(`event '{name}': member '{key}' must be a Field with a string for its name`)
		end
		members[key] = value
	end
	return members
end

return table.freeze(event)
