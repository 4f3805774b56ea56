--!strict
-- A signal that dispatches at once, oldest connection first.

local errors = require("./errors")
errors.hideThisFile()

export type Handler = (...any) -> ...any

export type Connection = {
	Connected: boolean,
	Disconnect: (self: Connection) -> (),
}

type Listener = {
	-- Cleared when the connection ends, so that holding the connection retains no handler.
	target: (Handler | thread)?,
	once: boolean,
	connection: Connection,
}

export type Signal = {
	_listeners: { Listener },
	Connect: (self: Signal, handler: Handler) -> Connection,
	Once: (self: Signal, handler: Handler) -> Connection,
	Wait: (self: Signal) -> ...any,
	Fire: (self: Signal, ...any) -> (),
	DisconnectAll: (self: Signal) -> (),
}

-- Low enough to be reached before Luau's limit of 200 C calls, of which a fire takes several.
local MAX_DEPTH = 40
local depth = 0

local function disconnect(signal: Signal, listener: Listener)
	listener.target = nil
	listener.connection.Connected = false
	local index = table.find(signal._listeners, listener)
	if index then
		table.remove(signal._listeners, index)
	end
end

local function listen(signal: Signal, target: Handler | thread, once: boolean): Connection
	local connection = { Connected = true } :: Connection
	local listener: Listener = { target = target, once = once, connection = connection }
	-- Only upvalues lead back to the signal, and a script cannot read those.
	function connection.Disconnect(_: Connection)
		disconnect(signal, listener)
	end
	table.insert(signal._listeners, listener)
	return connection
end

local function checkHandler(handler: unknown)
	if type(handler) ~= "function" then
		errors.raise(`a handler must be a function, got {typeof(handler)}`)
	end
end

local function endWait(connection: Connection, ...: any): ...any
	connection:Disconnect()
	return ...
end

local function dispatch(signal: Signal, ...: any)
	-- A copy, because handlers may connect and disconnect.
	for _, listener in table.clone(signal._listeners) do
		local target = listener.target
		if listener.once then
			disconnect(signal, listener)
		end
		-- On a thread of its own, a handler can raise or yield without stopping this loop.
		if type(target) == "function" or (type(target) == "thread" and coroutine.status(target) == "suspended") then
			task.spawn(target, ...)
		end
	end
end

local Signal = {}
Signal.__index = Signal

function Signal.new(): Signal
	return table.freeze(setmetatable({ _listeners = {} }, Signal)) :: any
end

function Signal.Connect(self: Signal, handler: Handler): Connection
	checkHandler(handler)
	return listen(self, handler, false)
end

function Signal.Once(self: Signal, handler: Handler): Connection
	checkHandler(handler)
	return listen(self, handler, true)
end

function Signal.Wait(self: Signal): ...any
	if not coroutine.isyieldable() then
		errors.raise("cannot wait here, because this code cannot yield")
	end
	-- Whatever resumes the thread ends the wait, so that no later fire wakes it by mistake.
	local connection = listen(self, coroutine.running(), true)
	return endWait(connection, coroutine.yield())
end

function Signal.Fire(self: Signal, ...: any)
	if depth >= MAX_DEPTH then
		errors.raise(`fires are nested more than {MAX_DEPTH} deep`)
	end
	depth += 1
	-- Handlers cannot raise into this call, but a stack overflow can, and must not leak depth.
	local ok, problem = pcall(dispatch :: Handler, self, ...)
	depth -= 1
	if not ok then
		error(problem, 0)
	end
end

function Signal.DisconnectAll(self: Signal)
	for _, listener in table.clone(self._listeners) do
		disconnect(self, listener)
	end
end

return table.freeze(Signal)
