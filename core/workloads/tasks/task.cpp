#include "core/workloads/tasks/task.h"

#include "core/base/numbers.h"

namespace ridgepoint {
namespace {

bool generates(const Task& work) {
    return work.kind == WorkKind::image || work.kind == WorkKind::video;
}

Seconds clip_of(const Task& work) {
    return completed(work, work.model).audio_seconds * unit::second;
}

/// What its cost is shown for, how much of that one item is, and what the price lists call such work.
Items billing_of(const Task& work) {
    const double million_tokens = completed(work, work.model).tokens / 1e6;
    switch (work.kind) {
    case WorkKind::embedding:
        return {WorkUnit::million_tokens, million_tokens, "embedding"};
    case WorkKind::rerank:
        return {WorkUnit::million_tokens, million_tokens, "rerank"};
    case WorkKind::speech:
        return {WorkUnit::audio_hour, clip_of(work) / unit::hour, "speech_to_text"};
    case WorkKind::image:
        return {WorkUnit::image, 1, "image"};
    case WorkKind::video:
        return {WorkUnit::video, 1, "video"};
    case WorkKind::recommendation:
        return {WorkUnit::million_samples, 1e-6};
    case WorkKind::vision:
    case WorkKind::serving:
    case WorkKind::training:
    case WorkKind::device:
        break;
    }
    return work.streams > 0 ? Items{WorkUnit::stream_year, 1 / (work.frames_per_s * unit::per_second * unit::year)}
                            : Items{WorkUnit::million_inferences, 1e-6};
}

} // namespace

PerSecond Task::rate() const {
    if (streams > 0) {
        return kind == WorkKind::speech ? streams / clip_of(*this) : streams * frames_per_s * unit::per_second;
    }
    if (audio_hours_per_day > 0) {
        return audio_hours_per_day * (unit::hour / unit::day) / clip_of(*this);
    }
    return items_per_day > 0 ? items_per_day / unit::day : items_per_s * unit::per_second;
}

void convert_volume(Task& work, double mean_share) {
    if (work.streams == 0 && (work.audio_hours_per_day > 0 || work.items_per_day > 0)) {
        work.items_per_s = work.rate() / unit::per_second / mean_share;
        work.audio_hours_per_day = work.items_per_day = 0;
    }
}

Task blank_task(WorkKind kind) {
    Task work;
    work.kind = kind;
    if (kind == WorkKind::vision) {
        work.precision = NumberFormat::int8;
        work.items_per_s = 30;
        work.latency_ms = 100;
    }
    return work;
}

ItemWords item_words(WorkKind kind) {
    switch (kind) {
    case WorkKind::embedding:
        return {Phrase("texts a second"), Phrase("texts/s"), Phrase("texts/s")};
    case WorkKind::rerank:
        return {Phrase("pairs a second"), Phrase("pairs/s"), Phrase("pairs/s")};
    case WorkKind::speech:
        return {Phrase("clips a second"), Phrase("clips/s"), Phrase("audio hours/h")};
    case WorkKind::image:
        return {Phrase("images a second"), Phrase("images/s"), Phrase("images/min")};
    case WorkKind::video:
        return {Phrase("videos a second"), Phrase("videos/s"), Phrase("videos/h")};
    case WorkKind::recommendation:
        return {Phrase("samples a second"), Phrase("samples/s"), Phrase("M samples/s")};
    case WorkKind::vision:
    case WorkKind::serving:
    case WorkKind::training:
    case WorkKind::device:
        break;
    }
    return {Phrase("inferences a second"), Phrase("inferences/s"), Phrase("inferences/s")};
}

double speed_of(const Task& work, PerSecond items) {
    const std::map<WorkKind, Seconds> periods{{WorkKind::speech, clip_of(work)},
                                              {WorkKind::image, unit::hour / 60},
                                              {WorkKind::video, unit::hour},
                                              {WorkKind::recommendation, unit::microsecond}};
    return items * (periods.contains(work.kind) ? periods.at(work.kind) : unit::second);
}

Strings other_keys(const Task& work) {
    return generates(work) ? Strings{"model", "guidance"} : Strings{"model"};
}

void read_work(const Reader& entry, const ModelLibrary& models, Task& work) {
    const Reader model = entry["model"];
    if (model.kind() == Node::Kind::object && measured_as(work.kind) == WorkKind::embedding) {
        work.model = read_encoder(model);
    } else if (const auto found = models.find_task(model.text(), work.kind)) {
        work.model = **found;
    } else {
        model.refuse(say("is wrong. {}", found.error().message));
    }
    // A table of runs writes it as a word.
    if (const Reader guidance = entry["guidance"]; generates(work) && guidance.present()) {
        work.guidance = guidance.kind() == Node::Kind::text ? guidance.one_of({"yes", "no"}) == "yes" : guidance.flag();
    }
}

void write_work(const Task& work, Node& entry) {
    entry.add("model", work.model.id.empty() ? encoder_to_node(work.model) : Node(work.model.id));
    if (work.guidance) {
        entry.add("guidance", *work.guidance);
    }
}

Result<> check_work(const Task& work) {
    if (const double longest = work.model.longest_text; longest > 0 && work.tokens > longest) {
        return fail("tokens: {} is beyond the longest text of {}, which is {}", format_exact(work.tokens),
                    work.model.label, format_exact(longest));
    }
    return {};
}

Demand demand_of(const Task& work) {
    Items items = billing_of(work);
    items.speed_unit = item_words(work.kind).speed_unit;
    items.api_names = work.model.api_names;
    items.has_deadline = work.latency_ms > 0;
    items.larger_than_usual = generates(work) && work_for(work.model, work).total > work_for(work.model, {}).total;
    return Traffic{.peak = work.rate(), .items = items};
}

} // namespace ridgepoint
