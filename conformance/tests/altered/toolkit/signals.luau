-- Puts a stand-in before every Signal, so that its operations can be altered.
-- A `source` is the reference's Signal, or something with its `Connect`, `Once` and `Wait`.
local alter = require("@toolkit/alter")
local engine = require("@toolkit/engine")
local weak = require("@toolkit/weak")

local signals = { rawOf = weak() }
local standIns = weak()

-- What a handler or a waiter gets of the arguments that were fired.
function signals.receive(...)
	return ...
end

-- `method` is "Connect" or "Once".
function signals.listen(source, method, handler)
	if type(handler) ~= "function" then
		return source[method](source, handler)
	end
	return source[method](source, function(...)
		handler(signals.receive(...))
	end)
end

function signals.wait(source)
	return signals.receive(source:Wait())
end

function signals.fire(source, ...)
	source:Fire(...)
end

function signals.disconnectAll(source)
	source:DisconnectAll()
end

-- A connection that has `members`, and is `connection` in all else.
function signals.override(connection, members)
	members.Disconnect = members.Disconnect or function()
		connection:Disconnect()
	end
	return setmetatable(members, {
		__index = function(_, key)
			return connection[key]
		end,
		__metatable = "locked",
	})
end

local function receiver(self)
	return signals.rawOf[self] or engine.raise("the method must be called on a Signal with ':'")
end

signals.methods = {
	Connect = function(self, handler)
		return signals.listen(receiver(self), "Connect", handler)
	end,
	Once = function(self, handler)
		return signals.listen(receiver(self), "Once", handler)
	end,
	Wait = function(self)
		return signals.wait(receiver(self))
	end,
	Fire = function(self, ...)
		signals.fire(receiver(self), ...)
	end,
	DisconnectAll = function(self)
		signals.disconnectAll(receiver(self))
	end,
}

function signals.wrap(raw)
	local signal = standIns[raw]
	if not signal then
		signal = newproxy(true)
		local metatable = getmetatable(signal)
		metatable.__index, metatable.__metatable, metatable.keepsAlive = signals.methods, "locked", raw
		standIns[raw], signals.rawOf[signal] = signal, raw
	end
	return signal
end

local function wrapResult(create, ...)
	return signals.wrap(create(...))
end
alter(Signal, "new", wrapResult)
alter(World, "signal", wrapResult)

return signals
