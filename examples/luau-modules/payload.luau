--!strict
-- Holds a payload to its event's declared members.

local errors = require("./errors")
local event = require("./event")
errors.hideThisFile()

export type Payload = { [string]: any }

type BadMember = { key: string, problem: string }

local payload = {}

-- Gives what subscribers get: a frozen copy, with defaults for the missing members.
function payload.check(name: string, members: event.Members, given: Payload?): Payload
	if given ~= nil and type(given) ~= "table" then
		errors.raise(`event '{name}': the payload must be a table or nil, got {typeof(given)}`)
	end

	local copy: Payload = {}
	for key, member in members do
		copy[key] = member.default
	end

	local bad: { BadMember } = {}
	-- Unlike a bare `for`, `pairs` ignores the metatable.
	for key, value in pairs(given or {} :: Payload) do
		local member = members[key]
		if not member then
			table.insert(bad, { key = tostring(key), problem = "is not declared" })
		elseif type(value) ~= member.kind then
			table.insert(bad, { key = key, problem = `must be a {member.kind}, got {typeof(value)}` })
		end
		copy[key] = value
	end

	if #bad > 0 then
		-- Sorted, so that the error does not depend on the order of iteration.
		table.sort(bad, function(a: BadMember, b: BadMember)
			return a.key < b.key
		end)
		errors.raise(`event '{name}': member '{bad[1].key}' {bad[1].problem}`)
	end
	return table.freeze(copy)
end

return table.freeze(payload)
