// The Luau VM: loading scripts, Component.define and Awake.
#pragma once

#include "storage.hpp"

#include <lua.h>

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

struct Error {
    std::string message;
    std::string traceback;
};

class Scripting {
public:
    // `log` gets the errors that have no caller to go to.
    Scripting(Storage& storage, std::function<void(Error)> log);
    ~Scripting();

    // The VM and the storage hold this object's address.
    Scripting(const Scripting&) = delete;
    Scripting& operator=(const Scripting&) = delete;

    // Runs a script, which may define components. The same name again is a reload.
    std::optional<Error> load(const std::string& name, const std::string& source);

    // Runs a chunk that is no script, as a console would.
    std::optional<Error> run(const std::string& name, const std::string& source);

    [[nodiscard]] lua_State* vm() const { return vm_.get(); }

private:
    struct Class {
        std::string owner;
        int table = LUA_NOREF;
    };

    static int define(lua_State* L);
    void awake(Handle handle);

    Storage& storage_;
    std::function<void(Error)> log_;
    std::unique_ptr<lua_State, decltype(&lua_close)> vm_;
    std::map<std::string, Class> classes_;
    std::optional<std::string> loading_;
};
