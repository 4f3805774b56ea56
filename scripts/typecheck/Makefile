OUT := ../../target/tools/typecheck

# A Luau source tree that has Analysis/.
ifeq ($(wildcard $(LUAU_DIR)/Analysis),)
$(error set LUAU_DIR, or run scripts/lint)
endif

FLAGS := -std=c++17 -O0 -w $(addprefix -I,$(wildcard $(LUAU_DIR)/*/include))
sources = $(sort $(wildcard $(patsubst %,$(LUAU_DIR)/%.cpp,$(1))))

# Parsing headers is most of the cost, so the sources are compiled in a few large units. They are
# split where private names collide.
UNITS := analysis types infer syntax vm vector
analysis := $(call sources,Analysis/src/[A-S]*)
infer := $(call sources,Analysis/src/TypeInfer)
vector := $(call sources,VM/src/lveclib)
types := $(filter-out $(infer),$(call sources,Analysis/src/[T-Z]*))
syntax := $(call sources,Common/src/* Ast/src/* Compiler/src/* Config/src/*)
vm := $(filter-out $(vector),$(call sources,VM/src/*))

$(OUT)/typecheck: $(UNITS:%=$(OUT)/%.o) $(OUT)/main.o
	@$(CXX) $^ -o $@

$(OUT)/main.o: main.cpp
	@mkdir -p $(@D)
	@$(CXX) $(FLAGS) -c $< -o $@

$(OUT)/%.o:
	@mkdir -p $(@D)
	@echo "compile Luau's $*"
	@printf '#include "%s"\n' $($*) | $(CXX) $(FLAGS) -x c++ -c - -o $@

lint:
	@echo "clang-tidy typecheck"
	@clang-tidy --quiet --config-file=../../examples/cpp-engine/.clang-tidy main.cpp -- $(subst -I,-isystem ,$(FLAGS))

.PHONY: lint
