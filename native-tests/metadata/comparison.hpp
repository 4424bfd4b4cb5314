// Checks what the VM says about a class against its class file, whichever compiler made that.
#pragma once

#include <iterator>

#include "facts.hpp"

/// Writes the first few of the sorted facts that are not among the others.
inline void say_surplus(std::string_view source, const Facts& facts, const Facts& others) {
  Facts surplus;
  std::ranges::set_difference(facts, others, std::back_inserter(surplus));
  surplus.resize(std::min<std::size_t>(surplus.size(), 5));
  for (const std::string& fact : surplus) {
    say("only", source, "has", fact);
  }
}

/// Adds the hand-over "compare", which takes a class and its class file.
inline void compare_with_class_files(Test& test, const std::vector<Aspect>& aspects) {
  for (const Aspect& aspect : aspects) {
    test.require(aspect.capabilities);
  }
  test.at("compare", [aspects](Call& call) {
    const ClassFile file = ClassFile::parse(call.bytes(1));
    say("comparing", call.klass());
    for (const Aspect& aspect : aspects) {
      Facts from_vm = aspect.ask_vm(call.klass());
      Facts from_file = aspect.read_file(file);
      std::ranges::sort(from_vm);
      std::ranges::sort(from_file);
      say_surplus("the VM", from_vm, from_file);
      say_surplus("the class file", from_file, from_vm);
    }
  });
}
