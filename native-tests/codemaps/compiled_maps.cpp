#include <sys/mman.h>
#include <unistd.h>

#include "bytecode/instructions.hpp"
#include "code_log.hpp"

static bool reports_callers = false;

static void say_caller() {
  if (reports_callers) {
    say("called from", jvmti().GetFrameLocation(nullptr, 1), jvmti().GetStackTrace(nullptr, 1, 1));
  }
}

CTS_NATIVE(Callee, byStatic)(JNIEnv* /*env*/, jclass /*klass*/)->void { say_caller(); }
CTS_NATIVE(Callee, byVirtual)(JNIEnv* /*env*/, jobject /*self*/)->void { say_caller(); }
CTS_NATIVE(Callee, run)(JNIEnv* /*env*/, jobject /*self*/)->void { say_caller(); }

static bool is_mapped(std::uintptr_t address) {
  const auto page_size = static_cast<std::uintptr_t>(sysconf(_SC_PAGESIZE));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is never dereferenced.
  return msync(reinterpret_cast<void*>(address - address % page_size), 1, MS_ASYNC) == 0;
}

static bool lies_in_memory(const CodeEvent& code) {
  return code.size >= 0 && is_mapped(code.start) &&
         is_mapped(code.start + std::max(code.size - 1, 0));
}

static std::vector<jvmtiAddrLocationMap> entries_of(const CodeEvent& load) {
  return load.map.value_or(std::vector<jvmtiAddrLocationMap>());
}

static bool has_entry_outside(const CodeEvent& load) {
  return !std::ranges::all_of(entries_of(load), [&](const jvmtiAddrLocationMap& entry) {
    return load.contains(number_of(entry.start_address));
  });
}

static bool has_entry_off_instruction(const CodeEvent& load) {
  if (jvmti().IsMethodNative(load.method)) {
    return false;
  }
  const Instructions code(jvmti().GetBytecodes(load.method));
  return std::ranges::any_of(entries_of(load), [&](const jvmtiAddrLocationMap& entry) {
    return code.at(entry.location) == nullptr;
  });
}

/// A call of a native method always needs code, and the nop after it never does.
static bool names_nop_but_not_call(const CodeEvent& load) {
  const auto names = [entries = entries_of(load)](jlocation location) {
    return std::ranges::count(entries, location, &jvmtiAddrLocationMap::location) > 0;
  };
  const Instructions code(jvmti().GetBytecodes(load.method));
  return std::ranges::any_of(code.all(), [&](const Instruction& instruction) {
    return is_call(instruction.opcode) && !names(instruction.index) &&
           names(instruction.successors.front());
  });
}

CTS_TEST(compiled_maps,
         "Each entry of a compiled method's map lies in its code and names an instruction, and a "
         "call is known by its own location",
         spec("CompiledMethodLoad"), spec("jvmtiAddrLocationMap"), spec("GetFrameLocation"),
         program("Compiling")) {
  test.require(Capability::get_bytecodes);
  test.at("drive", [&log = CodeLog::create({Event::CompiledMethodLoad})] {
    const FreshMethod method;
    // A VM with tiers compiles it twice.
    method.heat(log, 2);
    reports_callers = true;
    method.call();

    // The library's methods bring every kind of instruction.
    const History loads = log.history();
    say_count("without code in memory:", loads,
              [](const CodeEvent& load) { return load.size == 0 || !lies_in_memory(load); });
    say_count("with a length that is not the map's:", loads, [](const CodeEvent& load) {
      return load.map_length != std::ssize(entries_of(load));
    });
    say_count("with entries out of order:", loads, [](const CodeEvent& load) {
      return !std::ranges::is_sorted(entries_of(load), {}, &jvmtiAddrLocationMap::start_address);
    });
    say_count("with an entry outside the code:", loads, has_entry_outside);
    say_count("with an entry that names no instruction:", loads, has_entry_off_instruction);
    say_count("naming what follows a call in its place:", log.loads_of(method.id()),
              names_nop_but_not_call);
  });
}

CTS_TEST(dynamic_code,
         "DynamicCodeGenerated needs no capability, and gives a name and a range of memory",
         spec("DynamicCodeGenerated"), spec("GenerateEvents"), program("Compiling")) {
  test.at("drive", [&log = CodeLog::create({Event::DynamicCodeGenerated}, {})] {
    log.env().GenerateEvents(JVMTI_EVENT_DYNAMIC_CODE_GENERATED);
    const History events = log.history();
    say_count("without a name:", events, [](const CodeEvent& event) { return !event.name; });
    say_count("not in memory:", events, std::not_fn(lies_in_memory));
  });
}
