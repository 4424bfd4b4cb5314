// Narrow faults of SingleStep and of breakpoints.
#include <ranges>

#include "faults/vocabulary.hpp"

namespace cts::faults {
namespace {

/// The instructions of the JVM specification, by opcode.
constexpr std::string_view mnemonics =
    "nop aconst_null iconst_m1 iconst_0 iconst_1 iconst_2 iconst_3 iconst_4 iconst_5 lconst_0 "
    "lconst_1 fconst_0 fconst_1 fconst_2 dconst_0 dconst_1 bipush sipush ldc ldc_w ldc2_w iload "
    "lload fload dload aload iload_0 iload_1 iload_2 iload_3 lload_0 lload_1 lload_2 lload_3 "
    "fload_0 fload_1 fload_2 fload_3 dload_0 dload_1 dload_2 dload_3 aload_0 aload_1 aload_2 "
    "aload_3 iaload laload faload daload aaload baload caload saload istore lstore fstore dstore "
    "astore istore_0 istore_1 istore_2 istore_3 lstore_0 lstore_1 lstore_2 lstore_3 fstore_0 "
    "fstore_1 fstore_2 fstore_3 dstore_0 dstore_1 dstore_2 dstore_3 astore_0 astore_1 astore_2 "
    "astore_3 iastore lastore fastore dastore aastore bastore castore sastore pop pop2 dup dup_x1 "
    "dup_x2 dup2 dup2_x1 dup2_x2 swap iadd ladd fadd dadd isub lsub fsub dsub imul lmul fmul dmul "
    "idiv ldiv fdiv ddiv irem lrem frem drem ineg lneg fneg dneg ishl lshl ishr lshr iushr lushr "
    "iand land ior lor ixor lxor iinc i2l i2f i2d l2i l2f l2d f2i f2l f2d d2i d2l d2f i2b i2c i2s "
    "lcmp fcmpl fcmpg dcmpl dcmpg ifeq ifne iflt ifge ifgt ifle if_icmpeq if_icmpne if_icmplt "
    "if_icmpge if_icmpgt if_icmple if_acmpeq if_acmpne goto jsr ret tableswitch lookupswitch "
    "ireturn lreturn freturn dreturn areturn return getstatic putstatic getfield putfield "
    "invokevirtual invokespecial invokestatic invokeinterface invokedynamic new newarray anewarray "
    "arraylength athrow checkcast instanceof monitorenter monitorexit wide multianewarray ifnull "
    "ifnonnull goto_w jsr_w";

/// Calls `visit(mnemonic, condition that holds at that instruction)` for each opcode.
template <typename Visit>
void for_each_opcode(Visit visit) {
  int opcode = 0;
  for (const auto mnemonic : std::views::split(mnemonics, ' ')) {
    visit(std::string(mnemonic.begin(), mnemonic.end()), Condition([opcode](Call& call) {
            return opcode_at(method_of(call), call.in<jlocation>("location")) ==
                   static_cast<Opcode>(opcode);
          }));
    ++opcode;
  }
}

/// Holds for an event that stands so to the thread's previous one.
Condition follows(bool (*holds)(jlocation previous, jlocation now, jint depth_change)) {
  return [holds](Call& call) {
    static thread_local jlocation previous = -1;
    static thread_local jint depth = 0;
    const jint now = frame_count(call, nullptr);
    const auto location = call.in<jlocation>("location");
    return holds(std::exchange(previous, location), location, now - std::exchange(depth, now));
  };
}

CTS_VARIANTS(single_step_faults) {
  const Event step = Event::SingleStep;
  for_each_opcode([&](const std::string& name, const Condition& is_there) {
    fault(step, "lost-at-opcode-" + name, is_there, drop);
    if (name.starts_with("invoke") || name == "new" || name == "ldc" || name == "wide" ||
        name == "monitorenter" || name == "athrow" || name.ends_with("static")) {
      fault(step, "sent-twice-at-opcode-" + name, is_there, twice);
    }
    if (name.starts_with("invoke") || name == "wide" || name == "athrow" || name == "return" ||
        name.ends_with("switch") || name == "getfield" || name == "new" || name == "goto") {
      fault(Event::Breakpoint, "lost-at-opcode-" + name, is_there, drop);
    }
  });
  fault_for(step, "lost-in",
            {"constructors", "static-initializers", "synchronized-methods", "interface-methods",
             "lambda-bodies", "bridge-methods", "instance-methods", "custom-loaders-methods"},
            drop);
  fault(step, "lost-at-method-start", is<jlocation>("location", 0), drop);
  fault(step, "lost-after-backward-branch",
        follows([](jlocation from, jlocation to, jint change) { return change == 0 && to < from; }),
        drop);
  fault(step, "lost-after-long-jump", follows([](jlocation from, jlocation to, jint change) {
          return change == 0 && to - from > 127;
        }),
        drop);
  fault(step, "lost-after-return",
        follows([](jlocation, jlocation, jint change) { return change == -1; }), drop);
  fault(step, "lost-after-unwinding",
        follows([](jlocation, jlocation, jint change) { return change < -1; }), drop);
  fault(step, "first-is-lost", unless(after(1)), drop);
  fault(step, "lost-in-deep-stacks", deeper_than(100), drop);
  for (const Event event :
       {step, Event::Breakpoint, Event::FieldAccess, Event::FieldModification, Event::Exception}) {
    fault(event, "location-is-a-byte", always,
          alter<jlocation>("location", [](jlocation& location) { location &= 0xff; }));
  }
  for (const Event event : {step, Event::Breakpoint}) {
    fault(event, "location-is-a-signed-short", always,
          alter<jlocation>("location", [](jlocation& at) { at = static_cast<jshort>(at); }));
  }
}

CTS_VARIANTS(breakpoint_faults) {
  const Event hit = Event::Breakpoint;
  fault_for(hit, "lost-in",
            {"constructors", "static-initializers", "synchronized-methods", "interface-methods",
             "lambda-bodies", "library-methods"},
            drop);
  fault(hit, "fires-once", always, [](Call& call) {
    real().ClearBreakpoint(call.env(), method_of(call), call.in<jlocation>("location"));
  });
  fault(
      hit, "lost-while-stepping",
      [](Call& call) -> bool { return call.environment().enabled[table_index(Event::SingleStep)]; },
      drop);
  fault_for(Function::SetBreakpoint, "ignored-in", {"callbacks"}, drop);
  fault_for(Function::ClearBreakpoint, "ignored-in", {"callbacks"}, drop);
  fault(Function::SetBreakpoint, "holds-only-8", after(8), drop);
  fault(Function::ClearBreakpoint, "clears-whole-method", &Call::succeeds, [](Call& call) {
    for (jlocation location = 0; location < 64; ++location) {
      real().ClearBreakpoint(call.env(), method_of(call), location);
    }
  });
}

}  // namespace
}  // namespace cts::faults
