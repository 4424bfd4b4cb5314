// Names that are the same on every VM and in every run, and what counts as the test's own.
#pragma once

#include <jvmti.h>

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "agent/values.hpp"

namespace cts {

/// What the trace is about; the rest is the VM's own business.
struct Subject {
  /// With its slash. Names are written without it.
  std::string package_prefix;
  /// Marks the own threads other than main. Names are written without it.
  std::string thread_prefix;
  /// Given an internal name, such as "fields/Point".
  std::function<bool(std::string_view)> has_class;
  /// Given a method of one of those classes.
  std::function<bool(const MemberName&)> traces_method;
};

void set_subject(Subject subject);
const Subject& subject();

/// What never changes about a method. The VM is asked once.
struct MethodFacts {
  jmethodID id;
  /// Point.move(II)V
  std::string name;
  /// The first character of the return descriptor.
  char return_type;
  bool is_native;
  bool is_own;
  bool is_traced;
};

const MethodFacts& facts_of(jmethodID method);

/// "Point" becomes "fields/Point"; a name that has a package stays as it is.
std::string qualified(std::string_view class_name);
/// A signature or an internal name with the test's package left out wherever it stands.
std::string unqualified(std::string_view text);

/// True for the test's own classes and arrays of them.
bool is_own(jclass klass);
bool is_own(jmethodID method);
/// True for the test's own methods except run(), the entry point of scenarios and workers, whose
/// bytecode no expected trace pins.
bool is_traced(jmethodID method);

/// "main", or a name that starts with "cts-" without that prefix; nothing for the VM's threads.
/// A null thread is the current one.
std::optional<std::string> own_thread_name(jthread thread);

/// The name holds the object weakly. A later name for the same object wins.
void name_object(std::string name, jobject object);
std::optional<std::string> given_name(jobject object);
/// A local reference to the object that was last given the name.
jobject object_named(std::string_view name);

std::string class_name(jclass klass);

}  // namespace cts
