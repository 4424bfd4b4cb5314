// What every walk must get right about a labelled object: its class's tag, its size and its length.
#pragma once

#include <set>

#include "report.hpp"

/// Made before the walk, which may change tags.
class LabelledObjects {
 public:
  explicit LabelledObjects(const Jvmti& env) {
    for (const auto& [tag, name] : labels) {
      const LocalFrame frame;
      if (jobject object = object_named(name)) {
        jclass klass = jni()->GetObjectClass(object);
        const bool is_array = bookkeeping().IsArrayClass(klass);
        facts_[tag] = {env.GetTag(klass), bookkeeping().GetObjectSize(object),
                       is_array ? jni()->GetArrayLength(static_cast<jarray>(object)) : -1,
                       class_name(klass) == "java/lang/Class"};
      }
    }
  }

  void check(const Report& report, std::set<std::string>& complaints) const {
    if (report.tag == 0 && report.referrer_tag == 0) {
      return;
    }
    const auto demand = [&](bool holds, jlong tag, std::string_view what) {
      if (!holds) {
        complaints.insert(words(show(report.item), label_of(tag), "came with a wrong", what));
      }
    };
    if (const auto found = facts_.find(report.tag); found != facts_.end()) {
      const Facts& facts = found->second;
      demand(report.class_tag == facts.class_tag, report.tag, "class tag");
      // The size of a class has a test of its own.
      demand(facts.is_class || report.size.value_or(facts.size) == facts.size, report.tag, "size");
      demand(report.item == Item::string || report.length.value_or(facts.length) == facts.length,
             report.tag, "length");
    }
    if (report.referrer_class_tag && facts_.contains(report.referrer_tag)) {
      demand(*report.referrer_class_tag == facts_.at(report.referrer_tag).class_tag,
             report.referrer_tag, "referrer class tag");
    }
  }

 private:
  struct Facts {
    jlong class_tag;
    jlong size;
    jint length;
    bool is_class;
  };

  std::map<jlong, Facts> facts_;
};
