// The mistakes that an agent can make in a call, and the functions that each applies to.
#pragma once

#include <functional>

#include "sample_call.hpp"

using Functions = std::vector<const FunctionInfo*>;

/// The functions of this VM's version that pass the test.
Functions functions_where(const std::function<bool(const FunctionInfo&)>& is_wanted);
Functions unguarded_functions();
/// Those that only report, and whose capabilities jvmti() holds.
Functions usable_queries();
/// A function that needs two capabilities counts under the one that the catalogue names last.
Functions functions_guarded_by(Capability capability);

/// A local reference that is valid no more.
jobject deleted_reference();

bool can_give(const Parameter& parameter, Error error);
/// Whether the function has an output, and so changes nothing that a later call depends on.
bool only_reports(const FunctionInfo& function);
/// Whether the function takes a reference or an ID, which only a running VM can supply.
bool takes_handle(const FunctionInfo& function);

/// Writes a line for each call with one argument that calls for the error, in the error's section.
void provoke(Error error, const Functions& functions);
/// As provoke(), with the given value in each parameter that can give the error.
void provoke_with(Error error, const Functions& functions, std::string_view label, Argument value);

/// Calls each function that the current phase forbids, in that phase's section.
void provoke_wrong_phase(Phase phase, const Functions& functions);
/// Does so in the OnLoad, start and dead phases.
void provoke_wrong_phases(Test& test, const Functions& functions);

/// Runs the action on the main thread, above the frame of Samples.frame.
void with_samples(Test& test, Test::Action action);

/// Adds the test errors/NAME, whose program is Samples.java.
bool add_error_test(const std::string& name, const std::string& rule, std::vector<Trait> traits,
                    const std::function<void(Test&)>& body);
