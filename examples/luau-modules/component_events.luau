--!strict
-- One Signal per declared event, seen through three faces.
--
-- An entry keeps its Signal in an upvalue. No key or metatable leads there, which is why the facade
-- cannot be made to fire.

local Signal = require("./signal")
local errors = require("./errors")
local event = require("./event")
local payload = require("./payload")
errors.hideThisFile()

export type Schema = { [string]: event.Descriptor }

export type EmitterEntry = {
	fire: (self: EmitterEntry, given: payload.Payload?) -> (),
}

export type FacadeEntry = {
	connect: (self: FacadeEntry, handler: Signal.Handler) -> Signal.Connection,
	once: (self: FacadeEntry, handler: Signal.Handler) -> Signal.Connection,
	wait: (self: FacadeEntry) -> ...any,
}

export type Signals = { [string]: Signal.Signal }
export type Emitter = { [string]: EmitterEntry }
export type Facade = { [string]: FacadeEntry }
export type Runtime = { signals: Signals, emitter: Emitter, facade: Facade }

local Face = table.freeze({
	__index = function(_: unknown, name: unknown)
		errors.raise(`event '{name}' is not declared`)
	end,
})

local function seal<Entry>(entries: { [string]: Entry }): { [string]: Entry }
	return table.freeze(setmetatable(entries, Face)) :: any
end

-- Binds each method to `signal`, so that it acts on nothing else, whatever it is given as `self`.
local function newEntry(name: string, signal: Signal.Signal, methods: { [string]: (Signal.Signal, any) -> ...any }): any
	local entry = {}
	for key, method in methods do
		entry[key] = function(self: unknown, argument: unknown): ...any
			if not rawequal(self, entry) then
				errors.raise(`event '{name}': call '{key}' with ':' on its own entry`)
			end
			return method(signal, argument)
		end
	end
	return table.freeze(entry)
end

local function readSchema(schema: Schema): { [string]: event.Members }
	if type(schema) ~= "table" then
		errors.raise(`a schema must be a table, got {typeof(schema)}`)
	end
	local events = {}
	for name, descriptor in pairs(schema) do
		if type(name) ~= "string" then
			errors.raise(`event '{name}': the name must be a string`)
		end
		events[name] = event.members(name, descriptor)
	end
	return events
end

local component_events = {}

function component_events.buildSignals(schema: Schema): Signals
	local signals: Signals = {}
	for name in readSchema(schema) do
		signals[name] = Signal.new()
	end
	return seal(signals)
end

function component_events.buildEmitter(signals: Signals, schema: Schema): Emitter
	local emitter: Emitter = {}
	for name, members in readSchema(schema) do
		local function fire(signal: Signal.Signal, given: payload.Payload?)
			signal:Fire(payload.check(name, members, given))
		end
		emitter[name] = newEntry(name, signals[name], { fire = fire })
	end
	return seal(emitter)
end

function component_events.buildFacade(signals: Signals): Facade
	local facade: Facade = {}
	for name, signal in signals do
		facade[name] = newEntry(name, signal, { connect = signal.Connect, once = signal.Once, wait = signal.Wait })
	end
	return seal(facade)
end

function component_events.setup(schema: Schema): Runtime
	local signals = component_events.buildSignals(schema)
	return {
		signals = signals,
		emitter = component_events.buildEmitter(signals, schema),
		facade = component_events.buildFacade(signals),
	}
end

return table.freeze(component_events)
