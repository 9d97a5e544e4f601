// A model that does a fixed amount of work on each item, and how that work grows with the item's size.
#pragma once

#include "core/base/quantity.h"
#include "core/base/range.h"
#include "core/catalog/catalog.h"
#include "core/io/reader.h"
#include "core/models/number_format.h"
#include "core/models/work_kind.h"

namespace ridgepoint {

/// By the columns of a table of runs. What is zero or absent is as usual for the model.
struct ItemSize {
    double tokens = 0; ///< Of a text, or of a clip's transcript.
    double width = 0;
    double height = 0;
    double frames = 0;
    double steps = 0;
    double audio_seconds = 0;
    double table_gb = 0; ///< As it is stored.
    std::optional<bool> guidance;

    bool operator==(const ItemSize&) const = default;
};

inline constexpr Range text_lengths{1, 131'072};
inline constexpr Range picture_sides{16, 8192};
inline constexpr Range frame_counts{1, 2000};
inline constexpr Range step_counts{1, 1000};
inline constexpr Range clip_seconds{0.1, 7200};

/// Texts in MLPerf's BERT benchmark, whose padding to 384 tokens is skipped, behave as if they had this many.
inline constexpr double unpadded_bert_tokens = 180;

/// data/task-models.csv has a column for each. The work is that of an item of the `usual` size.
struct TaskModel {
    std::string id; ///< Empty for one that the user brought.
    std::string label;
    WorkKind kind = WorkKind::embedding;
    std::string lineage; ///< Models that share one are built alike, and share fitted parameters.
    ItemSize usual;

    double parameters = 0;
    double main_parameters = 0;    ///< Those that one pass reads.
    double text_parameters = 0;    ///< Of the encoder of a prompt.
    double decoder_parameters = 0; ///< Of the decoder of pictures, or of a transcript.
    double layers = 0;             ///< Zero for a convolutional network, as is the next.
    double hidden = 0;
    double decoder_layers = 0;

    double tokens = 0; ///< In one pass.
    double pixels_per_token = 0;
    double text_tokens = 0;
    double longest_text = 0; ///< Zero where it is not known.
    Ops linear;              ///< In one pass, as is the next.
    Ops attention;
    Ops text;
    Ops decode;
    Ops per_output_token;
    Bytes cache;             ///< What each output token reads.
    double table_values = 0; ///< In a recommender's embedding tables.
    double looked_up = 0;    ///< The values of them that one sample reads.

    Strings api_names; ///< What hosted APIs call this very model.
    std::string source;

    /// Embedding and reranking models are built alike, so each can do the other's work.
    bool does(WorkKind work) const { return measured_as(kind) == measured_as(work); }
    bool operator==(const TaskModel&) const = default;
};

/// With what it leaves open filled in from the model, but for the table.
ItemSize completed(ItemSize size, const TaskModel& model);

/// A recommender's tables: as stated, or else the model's own at that precision.
Bytes table_bytes(const TaskModel& model, const ItemSize& size, NumberFormat precision);

/// What one item takes.
struct ItemWork {
    double passes = 1;
    double copies = 1; ///< In each pass: guidance runs the model with the prompt and without.
    double tokens = 0; ///< In one copy, as are the next three.
    double pixels = 0;
    Ops linear;
    Ops attention;
    Ops decode;
    double output_tokens = 0;
    Ops total;
};

ItemWork work_for(const TaskModel& model, const ItemSize& size);

/// Inside `guarded`.
std::vector<TaskModel> read_task_models(const DataFile& file, const Catalog& catalog);

/// The figures of an embedding or reranking model that the user brought, as a study keeps them. Inside `guarded`.
TaskModel read_encoder(const Reader& entry);
Node encoder_to_node(const TaskModel& model);

} // namespace ridgepoint
