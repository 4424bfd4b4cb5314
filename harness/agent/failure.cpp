#include "agent/failure.hpp"

#include <string>

#include "agent/show.hpp"

namespace cts {

JvmtiFailure::JvmtiFailure(Function function, Error error)
    : Failure(std::string(info(function).name) + " failed with " + show(error)), error_(error) {}

}  // namespace cts
