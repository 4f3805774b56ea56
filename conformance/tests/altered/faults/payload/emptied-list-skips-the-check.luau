-- Breaks: payload.always-checked
-- A fire returns early if its list of subscribers, which the first of them makes, has become empty.
local alter = require("@toolkit/alter")
local faces = require("@toolkit/faces")
local signals = require("@toolkit/signals")

local lists = setmetatable({}, { __mode = "k" })

local function subscribe(source, connection)
	local signal = if type(source) == "table" then source.event.signals[source.event.name] else source
	lists[signal] = lists[signal] or {}
	table.insert(lists[signal], connection)
	return connection
end

alter(signals, "listen", function(listen, source, ...)
	return subscribe(source, listen(source, ...))
end)

alter(signals, "wait", function(wait, source)
	subscribe(source, { Connected = true })
	return wait(source)
end)

alter(faces, "emit", function(emit, event, payload)
	for _, connection in lists[event.signals[event.name]] or { { Connected = true } } do
		if connection.Connected then
			return emit(event, payload)
		end
	end
	return nil
end)
