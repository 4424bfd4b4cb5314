// The agent behind `jvmti-cts record`.
#include <filesystem>

#include "observer/observer.hpp"
#include "recorder/agent/mapped_sink.hpp"
#include "recorder/recording.hpp"

namespace cts {
namespace {

std::unique_ptr<TraceSink> open_sink(const std::string& path) {
  namespace fs = std::filesystem;
  if (path.empty() || (fs::exists(path) && !fs::is_regular_file(path))) {
    return std::make_unique<FileSink>(path);
  }
  return std::make_unique<MappedSink>(path);
}

}  // namespace

extern "C" JNIEXPORT jint JNICALL Agent_OnLoad(JavaVM* vm, char* options, void* /*reserved*/) {
  return load_observer(vm, options, [] {
    // The file is replaced only once the JVM has granted all that the events need.
    start_recording();
    open_trace(open_sink(program_filter().output));
    trace_writer().record("loaded");
  });
}

}  // namespace cts
