--!strict
-- Each workload takes a size and a number of times, sets itself up, and returns the loop to time.

return function(Signal: any, component_events: any, Field: any)
	local heard = 0
	local function handler()
		heard += 1
	end

	local function signalWith(size: number): (any, { any })
		local signal, connections = Signal.new(), {}
		for index = 1, size do
			connections[index] = signal:Connect(handler)
		end
		return signal, connections
	end

	local function replacing(pick: (round: number, size: number) -> number)
		return function(size: number, times: number)
			local signal, connections = signalWith(size)
			local places = {}
			for round = 1, times do
				places[round] = pick(round, size)
			end
			return function()
				for _, place in places do
					connections[place]:Disconnect()
					connections[place] = signal:Connect(handler)
				end
			end
		end
	end

	local workloads = {}

	function workloads.fire(size: number, times: number)
		local signal = signalWith(size)
		return function()
			for round = 1, times do
				signal:Fire(round)
			end
		end
	end

	function workloads.firePayload(size: number, times: number)
		local signal = signalWith(size)
		return function()
			for round = 1, times do
				signal:Fire({ dmg = round })
			end
		end
	end

	function workloads.emit(size: number, times: number)
		local runtime = component_events.setup({ onHit = { payload = { dmg = Field.number(0) } } })
		for _ = 1, size do
			runtime.facade.onHit:connect(handler)
		end
		local emitter = runtime.emitter
		return function()
			for round = 1, times do
				emitter.onHit:fire({ dmg = round })
			end
		end
	end

	workloads.oldest = replacing(function(round: number, size: number)
		return (round - 1) % size + 1
	end)
	workloads.newest = replacing(function(_: number, size: number)
		return size
	end)
	workloads.random = replacing(function(_: number, size: number)
		return math.random(size)
	end)
	return workloads
end
