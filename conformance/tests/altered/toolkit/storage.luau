-- The host's view of components, and of which entities have them.
local alter = require("@toolkit/alter")

local fields, get, read, write = World.fields, World.get, World.read, World.write
local storage = {}
local holders, known = {}, {}

alter(World, "add", function(add, entity, name)
	local key = `{entity}\0{name}`
	if not known[key] then
		known[key] = true
		holders[name] = holders[name] or {}
		table.insert(holders[name], entity)
	end
	return add(entity, name)
end)

-- The entities that have the component, in the order in which they first got it.
function storage.holders(name)
	local current = {}
	for _, entity in holders[name] or {} do
		if get(entity, name) then
			table.insert(current, entity)
		end
	end
	return current
end

-- The names of the fields, in order.
function storage.layout(name)
	local layout = {}
	for field in string.gmatch(`{fields(name) or ""} `, "(.-):%u%w+ ") do
		table.insert(layout, field)
	end
	return layout
end

function storage.row(entity, name)
	local row = {}
	for _, field in storage.layout(name) do
		row[field] = select(2, pcall(read, entity, name, field))
	end
	return row
end

-- Writes the values that fit, and skips the others.
function storage.fill(entity, name, row)
	for field, value in row do
		pcall(write, entity, name, field, value)
	end
end

return storage
