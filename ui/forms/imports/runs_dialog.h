// Shows a benchmark's results, and asks for what their file lacks.
#pragma once

#include "core/import/runs/benchmark_evidence.h"
#include "ui/forms/imports/preview_dialog.h"

namespace ridgepoint::ui {

class RunsDialog : public PreviewDialog {
    Q_OBJECT
public:
    /// The shortlist's chips are offered first.
    RunsDialog(SharedReference reference, const Chips& shortlist, BenchmarkResults results, QWidget& parent);

    const UserData& data() const { return imported_.data; }

private:
    template <class Value>
    Binding<Value> bind(Value& value);
    Binding<std::optional<double>> bind(double& count);
    void add_inputs(const Chips& shortlist);
    /// The inputs that only some files need.
    void add_questions(const BenchmarkRun& asked);
    void read();

    SharedReference reference_;
    BenchmarkResults results_;
    RunSetup setup_;
    Imported imported_;
    Form* form_;
};

} // namespace ridgepoint::ui
