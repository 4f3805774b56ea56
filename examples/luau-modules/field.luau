--!strict
-- Declarations of a payload's members.

local errors = require("./errors")
errors.hideThisFile()

export type Field = { kind: string, default: unknown, sync: boolean }

local NoSync = table.freeze({})

-- Tells a Field from a table that only looks like one.
local made: { [unknown]: boolean } = setmetatable({}, { __mode = "k" }) :: any

local function constructor(kind: string): (default: unknown, flag: unknown?) -> Field
	return function(default: unknown, flag: unknown?): Field
		if type(default) ~= kind then
			errors.raise(`the default of Field.{kind} must be a {kind}, got {typeof(default)}`)
		end
		if flag ~= nil and flag ~= NoSync then
			errors.raise(`the flag of Field.{kind} must be NoSync or nil`)
		end
		local field: Field = { kind = kind, default = default, sync = flag == nil }
		made[field] = true
		return table.freeze(field) :: any
	end
end

local function isField(value: unknown): boolean
	return made[value] == true
end

return table.freeze({
	Field = table.freeze({
		boolean = constructor("boolean"),
		number = constructor("number"),
		string = constructor("string"),
	}),
	NoSync = NoSync,
	isField = isField,
})
