#include "walk_tests.hpp"

static bool fits(jclass klass, jint index, bool is_static, char type) {
  constexpr jint static_flag = 0x8;
  const LocalFrame frame;
  if ((bookkeeping().GetClassStatus(klass) & JVMTI_CLASS_STATUS_PREPARED) == 0) {
    return true;
  }
  const std::optional<Field> field = field_at(klass, index);
  return field && Value(bookkeeping().GetFieldName(*field).signature[0], {}).type == type &&
         ((bookkeeping().GetFieldModifiers(*field) & static_flag) != 0) == is_static;
}

CTS_TEST(library_fields,
         "In every class, an index stands for a field of the reported kind and type",
         spec("jvmtiHeapReferenceInfoField"), program("Graph")) {
  at_walk(test, [] {
    const std::vector<jclass> classes = bookkeeping().GetLoadedClasses();
    for (std::size_t number = 1; number <= classes.size(); ++number) {
      jvmti().SetTag(classes[number - 1], static_cast<jlong>(number));
    }
    labels.clear();
    in_turn({current.from_roots(), current.whole_heap()}, [&](Walk& walk) {
      std::set<std::tuple<jlong, jint, bool, char>> fields;
      walk.visit([&](const Report& report) {
        const bool is_static = report.kind == JVMTI_HEAP_REFERENCE_STATIC_FIELD;
        if (report.item == Item::primitive_field) {
          fields.emplace(is_static ? report.tag : report.class_tag, report.index, is_static,
                         report.value.type);
        } else if (is_static || report.kind == JVMTI_HEAP_REFERENCE_FIELD) {
          fields.emplace(is_static ? report.referrer_tag : *report.referrer_class_tag, report.index,
                         is_static, 'L');
        }
        return Control::follow;
      });
      bool all_fit = fields.size() > 100;
      for (const auto& [number, index, is_static, type] : fields) {
        if (number >= 1 && number <= std::ssize(classes)) {
          all_fit = fits(classes[static_cast<std::size_t>(number - 1)], index, is_static, type) &&
                    all_fit;
        }
      }
      say("each index fits:", all_fit);
    });
  });
}
