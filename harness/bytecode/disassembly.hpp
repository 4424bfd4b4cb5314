#pragma once

#include <span>
#include <string>
#include <vector>

#include "bytecode/constant_pool.hpp"

namespace cts {

/// For each instruction, its index and its bytes in hex, with the constant in place of an index
/// into the pool. Throws std::invalid_argument if the code is malformed or does not fit the pool.
std::vector<std::string> disassemble(std::span<const unsigned char> code, const PoolEntries& pool);

}  // namespace cts
