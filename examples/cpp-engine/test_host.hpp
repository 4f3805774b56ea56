// A fresh engine, with the globals that cases need besides its API: print, shared and World.
#pragma once

#include "scripting.hpp"
#include "storage.hpp"

#include <optional>
#include <string>
#include <vector>

// What happened during one step.
struct Outcome {
    std::vector<std::string> prints;
    std::vector<Error> logs;
    std::optional<Error> error;
};

class TestHost {
public:
    TestHost();

    Outcome load(const std::string& name, const std::string& source);
    Outcome run(const std::string& name, const std::string& source);
    Outcome add(const std::string& entity, const std::string& component);

private:
    Outcome finish_step(std::optional<Error> error);

    Outcome outcome_;
    Storage storage_;
    Scripting scripting_;
};
