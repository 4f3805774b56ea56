# What the engine and the test host add to Luau. Keep it in step with .luaurc.
base: luau
globals:
  Component:
    any: true
  Event:
    any: true
  Field:
    any: true
  NoSync:
    any: true
  Signal:
    any: true
  World:
    any: true
  component_events:
    any: true
  require:
    any: true
  shared:
    any: true
  task:
    any: true
