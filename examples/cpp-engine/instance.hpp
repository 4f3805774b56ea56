// An instance is a tagged userdata that holds a Handle and no values.
#pragma once

#include "storage.hpp"

#include <lua.h>

// Installs the metatable and the cache. Call it once per VM.
void open_instances(lua_State* L, Storage& storage);

// Pushes the same userdata for a handle for as long as anything refers to it.
void push_instance(lua_State* L, Handle handle);
