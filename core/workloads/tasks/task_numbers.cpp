// The numbers that the user gives for each kind of task.
#include "core/workloads/tasks/task.h"

namespace ridgepoint {
namespace {

using Number = NumberOf<Task>;

constexpr Phrase as_the_model("As the model");

constexpr Number rate(Phrase label, Range valid) {
    return {&Task::items_per_s,
            {.id = "items_per_s",
             .label = label,
             .help = Phrase("The fleet is sized for this rate."),
             .valid = valid,
             .main = true}};
}

constexpr Number size(double Task::* member, std::string_view id, Phrase label, Phrase help, Range valid) {
    return {member, {id, label, help, valid, true, as_the_model, true}};
}

constexpr Number volume{&Task::items_per_day,
                        {"requests_per_day",
                         Phrase("Or items a day"),
                         Phrase("The mean over all seven days, in place of a rate. The traffic shape gives the peak."),
                         {0.01, 1e15},
                         false,
                         Phrase("Use the rate")}};
constexpr Number wait{
    &Task::latency_ms,
    {"latency_ms",
     Phrase("Longest wait, ms"),
     Phrase("For one item, with the wait for its batch: 10,000 is ten seconds. Queues are not counted."),
     {0.01, 1e8},
     false,
     Phrase("No limit"),
     true}};
constexpr Number width =
    size(&Task::width, "width", Phrase("Width, pixels"), Phrase("Of each picture."), picture_sides);
constexpr Number height =
    size(&Task::height, "height", Phrase("Height, pixels"), Phrase("Of each picture."), picture_sides);
constexpr Number steps = size(&Task::steps, "steps", Phrase("Steps"), Phrase("Denoising steps."), step_counts);
constexpr Number tokens = size(&Task::tokens, "tokens", Phrase("Tokens in each"),
                               Phrase("The mean length of a text, or of a query and its passage."), text_lengths);

constexpr std::array vision{Number{&Task::items_per_s,
                                   {.id = "inferences_per_s",
                                    .label = Phrase("Inferences/s"),
                                    .help = Phrase("Frames or inputs a second, at the peak."),
                                    .valid = {0.001, 1e9},
                                    .main = true}},
                            Number{&Task::streams,
                                   {"streams",
                                    Phrase("Camera streams"),
                                    Phrase("Cameras that are watched at once, in place of a rate."),
                                    {1, 1e7},
                                    true,
                                    Phrase("Use the rate"),
                                    true}},
                            Number{&Task::frames_per_s,
                                   {.id = "frames_per_s",
                                    .label = Phrase("Frames/s a stream"),
                                    .help = Phrase("The frames of each stream that the model sees."),
                                    .valid = {0.001, 1000},
                                    .main = true}},
                            Number{&Task::latency_ms,
                                   {.id = "latency_ms",
                                    .label = Phrase("Latency, ms"),
                                    .help = Phrase("The longest that one input may take."),
                                    .valid = {0.01, 1e6},
                                    .main = true}},
                            width,
                            height};

constexpr std::array embedding{rate(Phrase("Peak texts/s"), {1e-4, 1e9}), volume, tokens, wait};
constexpr std::array rerank{rate(Phrase("Peak pairs/s"), {1e-4, 1e9}), volume, tokens, wait};

constexpr std::array speech{
    rate(Phrase("Peak clips/s"), {1e-4, 1e7}),
    Number{&Task::audio_hours_per_day,
           {"audio_hours_per_day",
            Phrase("Audio hours a day"),
            Phrase("The mean over all seven days, in place of a rate. The traffic shape gives the peak."),
            {0.01, 1e9},
            false,
            Phrase("Use the rate"),
            true}},
    Number{&Task::streams,
           {"streams",
            Phrase("Live streams"),
            Phrase("Calls that are transcribed at once, a clip at a time."),
            {1, 1e7},
            true,
            Phrase("None"),
            true}},
    Number{&Task::audio_seconds,
           {"audio_seconds", Phrase("Clip length, s"),
            Phrase("Whisper does the work of a 30-second window, however short the clip."), clip_seconds, false,
            as_the_model, true}},
    wait,
    Number{&Task::tokens,
           {"tokens", Phrase("Tokens a transcript"), Phrase("The length of one clip's text."), text_lengths, true,
            Phrase("2.9 a second")}}};

constexpr std::array image{rate(Phrase("Peak images/s"), {1e-6, 1e6}), volume, width, height, steps, wait};
constexpr std::array video{rate(Phrase("Peak videos/s"), {1e-6, 1e5}),
                           volume,
                           width,
                           height,
                           size(&Task::frames, "frames", Phrase("Frames"), Phrase("In each video."), frame_counts),
                           steps,
                           wait};

constexpr std::array recommendation{
    rate(Phrase("Peak samples/s"), {1e-2, 1e12}), volume,
    Number{&Task::table_gb,
           {"table_gb",
            Phrase("Table size, GB"),
            Phrase("The embedding tables as they are stored. They must fit in the memory of one replica's chips."),
            {1e-3, 1e5},
            false,
            as_the_model,
            true}},
    wait};

} // namespace

std::span<const NumberOf<Task>> numbers_of(const Task& work) {
    switch (work.kind) {
    case WorkKind::embedding:
        return embedding;
    case WorkKind::rerank:
        return rerank;
    case WorkKind::speech:
        return speech;
    case WorkKind::image:
        return image;
    case WorkKind::video:
        return video;
    case WorkKind::recommendation:
        return recommendation;
    case WorkKind::vision:
    case WorkKind::serving:
    case WorkKind::training:
    case WorkKind::device:
        break;
    }
    return vision;
}

Strings unused_numbers(const Task& work) {
    if (work.streams > 0) {
        return {"inferences_per_s", "items_per_s", "audio_hours_per_day"};
    }
    return work.audio_hours_per_day > 0 || work.items_per_day > 0 ? Strings{"items_per_s"} : Strings{"frames_per_s"};
}

} // namespace ridgepoint
