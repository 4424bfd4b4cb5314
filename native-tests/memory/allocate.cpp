#include <cstring>
#include <span>

#include "testing/cts.hpp"

/// Fills blocks of many sizes, and counts those that have kept their bytes.
static jint count_intact_blocks() {
  constexpr std::array sizes{1, 2, 3, 7, 8, 9, 255, 256, 4096, 65'537, 1'000'001};
  std::vector<std::span<unsigned char>> blocks;
  for (std::size_t index = 0; index < 2 * sizes.size(); ++index) {
    const jint size = sizes[index / 2];
    blocks.emplace_back(jvmti().Allocate(size).release(), size);
    std::memset(blocks.back().data(), static_cast<int>(index), blocks.back().size());
  }
  jint intact = 0;
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    const Bytes filling(blocks[index].size(), static_cast<unsigned char>(index));
    intact += std::memcmp(blocks[index].data(), filling.data(), filling.size()) == 0 ? 1 : 0;
    jvmti().check<Function::Deallocate>(blocks[index].data());
  }
  return intact;
}

static void allocate_and_free() {
  const Section section("vm");
  unsigned char junk = 0;
  unsigned char* empty = &junk;
  jvmti().check<Function::Allocate>(0, &empty);
  say(jvmti().GetPhase(), count_intact_blocks(),
      "blocks are intact | size 0 gives null:", empty == nullptr,
      "| freeing null:", jvmti().call<Function::Deallocate>(nullptr));
}

CTS_TEST(allocate, "In every phase, Allocate gives separate blocks of the size, and null for zero",
         spec("Allocate"), spec("Deallocate"), program("Idle")) {
  allocate_and_free();
  jvmti().handle<VMStart>([](const VMStart&) { allocate_and_free(); });
  jvmti().enable(Event::VMStart);
  test.after(allocate_and_free);
  test.at_unload(allocate_and_free);
}
