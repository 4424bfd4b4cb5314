// As much of a class file as JVMTI can be asked about.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bytecode/constant_pool.hpp"

namespace cts {

struct ClassFile {
  struct Line {
    int start;
    int number;
  };

  struct Variable {
    int start;
    int length;
    std::string name;
    std::string descriptor;
    int slot;
  };

  /// The attributes of a class or a member, with those of a method's code among them.
  struct Attributes {
    std::optional<std::string> generic;
    std::optional<std::string> source_file;
    int max_locals = 0;
    std::vector<unsigned char> code;
    std::vector<Line> lines;
    std::vector<Variable> variables;
    /// Here the descriptor is a generic signature.
    std::vector<Variable> generic_variables;
  };

  struct Member {
    int flags;
    std::string name;
    std::string descriptor;
    Attributes attributes;
  };

  /// Throws std::invalid_argument for malformed bytes.
  static ClassFile parse(std::span<const unsigned char> bytes);

  int minor_version;
  int major_version;
  PoolEntries pool;
  std::vector<std::string> interfaces;
  std::vector<Member> fields;
  std::vector<Member> methods;
  Attributes attributes;
};

}  // namespace cts
