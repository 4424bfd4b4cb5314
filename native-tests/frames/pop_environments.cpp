#include "frame_pops.hpp"

static Environment& frame_pop_tracer(const std::string& label) {
  Environment& env = Environment::create(label);
  env.require(Capability::generate_frame_pop_events);
  env.trace(Event::FramePop);
  return env;
}

CTS_TEST(pop_environments,
         "FramePop goes to the environments that asked for it, in the order of their creation",
         spec("NotifyFramePop"), spec("environments"), program("Nested")) {
  test.at("look", [&first = frame_pop_tracer("first"), &second = frame_pop_tracer("second")] {
    first.NotifyFramePop(nullptr, 1);
    second.NotifyFramePop(nullptr, 3);
    second.NotifyFramePop(nullptr, 4);
    first.NotifyFramePop(nullptr, 4);
  });
}

CTS_TEST(clear_pops_environments, "ClearAllFramePops leaves the requests of other environments",
         spec("ClearAllFramePops"), spec("environments"), since(25), program("Nested")) {
  test.at("look", [&first = frame_pop_tracer("first"), &second = frame_pop_tracer("second")] {
    first.NotifyFramePop(nullptr, 1);
    first.NotifyFramePop(nullptr, 3);
    second.NotifyFramePop(nullptr, 3);
    first.ClearAllFramePops(nullptr);
  });
}
