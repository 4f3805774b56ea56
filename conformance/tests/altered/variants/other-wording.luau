-- Level: strict
-- Profiles: components signal events binding
-- Errors keep their position, the names that they quote and the word `read` or `write`, and nothing else.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local errors = require("@toolkit/errors")

local PHRASES = { "must be", "^cannot ", "only while", "nested more", "declares no", "^'", " '.*'$" }

local function reword(message)
	local position, text = errors.split(message)
	local isTheEngines = false
	for _, phrase in PHRASES do
		isTheEngines = isTheEngines or string.find(text, phrase) ~= nil
	end
	if not isTheEngines or string.find(text, "^attempt to") then
		return message
	end
	local words = { string.match(text, "^cannot (read)") or string.match(text, "^cannot (write)") or "request" }
	for name in string.gmatch(string.gsub(text, "; did you mean.*", ""), "'(.-)'") do
		table.insert(words, 1, `<{name}>`)
	end
	return `{position}E42 [{table.concat(words, " / ")}] DENIED`
end

function errors.convert(problem)
	return if type(problem) == "string" then reword(problem) else problem
end

-- This one error comes from the load itself, and passes through no function of the API.
alter(engine, "load", function(load, ...)
	local failure = load(...)
	return if failure and string.find(failure, "no longer defines") then reword(failure) else failure
end)
