OUT := ../../target/cpp-engine

# Luau's source tree, the folder that holds VM/ and Compiler/. By default it is the copy that cargo
# fetches for the workspace.
ifndef LUAU_DIR
LUAU_DIR := $(shell cargo metadata --format-version 1 --manifest-path ../../Cargo.toml \
	| sed -n 's|.*"manifest_path":"\([^"]*/luau0-src[^"/]*\)/Cargo.toml".*|\1/luau|p')
endif
ifeq ($(wildcard $(LUAU_DIR)/VM/include/lua.h),)
$(error Luau's sources were not found; set LUAU_DIR)
endif

CXXFLAGS ?= -O1
FLAGS := -std=c++17 $(addprefix -isystem ,$(wildcard $(LUAU_DIR)/*/include))
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion

# Sources from a crate all carry one old date, so each Luau tree gets its own objects.
OBJ := $(OUT)/obj-$(firstword $(shell echo '$(abspath $(LUAU_DIR))' | cksum))

SOURCES := $(wildcard *.cpp)
LUAU_SOURCES := $(wildcard $(patsubst %,$(LUAU_DIR)/%/src/*.cpp,Common Ast Bytecode Compiler VM))
OBJECTS := $(SOURCES:%.cpp=$(OBJ)/%.o) $(LUAU_SOURCES:$(LUAU_DIR)/%.cpp=$(OBJ)/luau/%.o)

$(OUT)/cpp-engine: $(OBJECTS)
	@echo "link $@"
	@$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@

$(OBJ)/%.o: %.cpp $(wildcard *.hpp)
	@mkdir -p $(@D)
	@echo "compile $<"
	@$(CXX) $(FLAGS) $(WARNINGS) $(CXXFLAGS) -c $< -o $@

$(OBJ)/luau/%.o: $(LUAU_DIR)/%.cpp
	@mkdir -p $(@D)
	@echo "compile luau/$*.cpp"
	@$(CXX) $(FLAGS) $(CXXFLAGS) -c $< -o $@

lint: $(SOURCES:%=lint-%)

lint-%: %
	@echo "clang-tidy $<"
	@clang-tidy --quiet $< -- $(FLAGS) $(WARNINGS)

clean:
	rm -rf $(OUT)

.PHONY: lint clean
