-- Conversions that hurried code applies to values.
local values = {}

function values.single(value)
	return if type(value) == "number" then (string.unpack("f", string.pack("f", value))) else value
end

function values.zero(value)
	return if type(value) == "number" then 0 else false
end

-- A copy of a table with `convert(value, key)` for each value; `nil` drops it. Other types pass through.
function values.map(source, convert)
	if type(source) ~= "table" then
		return source
	end
	local mapped = {}
	for key, value in next, source do
		mapped[key] = convert(value, key)
	end
	return mapped
end

return values
