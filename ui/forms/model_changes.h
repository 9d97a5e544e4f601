// Gives a workload another model, from the library or from a config.json.
#pragma once

#include "ui/document/open_study.h"

#include <QCoreApplication>

namespace ridgepoint::ui {

class ModelChanges {
    Q_DECLARE_TR_FUNCTIONS(ModelChanges)

public:
    /// Shortens any length that the new model cannot hold, and says so.
    static void change_model(OpenStudy& document, Workload& workload, const Model& model);
    /// The sizes that were the old model's own become the new one's.
    static void change_task_model(Task& work, const TaskModel& model);
    static bool takes_encoder(const Workload& workload);
    /// Reads a Hugging Face config.json into the study's workload, or tells the user why not.
    static bool load_config(OpenStudy& document, const std::string& path);

private:
    static bool load_encoder(OpenStudy& document, const std::string& path);
};

} // namespace ridgepoint::ui
