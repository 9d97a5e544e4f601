#include "ui/forms/imports/file_imports.h"

#include "core/io/files.h"
#include "ui/forms/imports/log_dialog.h"
#include "ui/forms/imports/prices_dialog.h"
#include "ui/forms/imports/runs_dialog.h"
#include "ui/forms/imports/sheet_dialog.h"
#include "ui/forms/model_changes.h"
#include "ui/forms/own_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace ridgepoint::ui {
namespace {

/// Nothing for a sheet of chips, which may be long, and which changes an answer only once they are shortlisted.
PreviewDialog::Change adding(const UserData& data) {
    if (!data.chips.empty() && !data.chips.front().facts.empty()) {
        return nullptr;
    }
    return [data](Study& study) { study.own = required(merged(*study.own, data)); };
}

PreviewDialog::Change filling_in(const Workload& filled) {
    return [filled](Study& study) { *study.workload() = filled; };
}

} // namespace

std::string FileImports::take_file(std::string path) {
    if (path.empty()) {
        path = QFileDialog::getOpenFileName(
                   &parent_, tr("Import chips, prices, benchmark results or a traffic log"), {},
                   tr("Tables and JSON (*.csv *.tsv *.txt *.md *.xlsx *.json *.jsonl);;All files (*)"))
                   .toStdString();
    }
    if (path.empty()) {
        return {};
    }
    const FileKind kind = kind_of(read_start(path, telling_bytes).value_or(""));
    if (kind == FileKind::traffic_log) {
        return take_log(path) ? "workload" : "";
    }
    if (kind == FileKind::model_config) {
        return ModelChanges::load_config(document_, path) ? "workload" : "";
    }
    const Result<std::string> bytes = read_file(path);
    return document_.report(bytes.map([](const std::string&) {})) ? take_bytes(*bytes, path) : "";
}

std::string FileImports::take_clipboard() {
    return take_bytes(QApplication::clipboard()->text().toStdString(), tr("the clipboard").toStdString());
}

void FileImports::update_prices() {
    if (PricesDialog dialog(document_, parent_); dialog.exec() == QDialog::Accepted) {
        dialog.apply();
    }
}

std::string FileImports::take_bytes(const std::string& bytes, const std::string& name) {
    const FileKind kind = kind_of(bytes);
    if (is_price_feed(kind)) {
        PricesDialog dialog(document_, parent_, PricesDialog::Feed{kind, bytes, name});
        if (dialog.exec() != QDialog::Accepted) {
            return {};
        }
        dialog.apply();
        return "own";
    }
    if (kind == FileKind::benchmark) {
        const bool taken = take_runs(bytes, name);
        const char* page = document_.study().workload() ? "workload" : "evidence";
        return taken ? page : "";
    }
    return take_sheet(bytes, name) ? "own" : "";
}

bool FileImports::take_sheet(const std::string& bytes, const std::string& name) {
    Result<std::vector<Sheet>> sheets = read_sheets(bytes, name);
    if (!sheets) {
        return document_.report(tl::unexpected(sheets.error()));
    }
    SheetDialog dialog(document_.results().reference, std::move(*sheets), parent_);
    dialog.follow_effect(document_, [&dialog] { return adding(dialog.data()); });
    return dialog.exec() == QDialog::Accepted && OwnActions::take(document_, *document_.study().own, dialog.data());
}

bool FileImports::take_runs(const std::string& bytes, const std::string& name) {
    Result<BenchmarkResults> results = read_benchmark_results(bytes, name);
    if (!results) {
        return document_.report(tl::unexpected(results.error()));
    }
    RunsDialog dialog(document_.results().reference, document_.results().shortlist, std::move(*results), parent_);
    dialog.follow_effect(document_, [&dialog] { return adding(dialog.data()); });
    return dialog.exec() == QDialog::Accepted && OwnActions::take(document_, *document_.study().own, dialog.data());
}

bool FileImports::take_log(const std::string& path) {
    const Study& now = document_.study();
    const bool is_shown = now.work<Serving>() != nullptr;
    if (!is_shown && now.workloads.size() == most_workloads) {
        return document_.report(fail("A traffic log fills in a workload that serves a language model. Show one first"));
    }
    const WorkloadPreset& usual = *first_where(document_.reference().workloads, [](const WorkloadPreset& each) {
        return each.workload.as<Serving>() != nullptr;
    });
    const Workload serving = is_shown ? *now.workload() : usual.workload;
    const QString model = qt(serving.model_name());
    LogDialog dialog(
        path, serving,
        is_shown
            ? tr("It will fill in the workload that is shown, which serves %1.").arg(model)
            : tr("It will fill in a new workload that serves %1. Choose your model and targets afterwards.").arg(model),
        parent_);
    if (is_shown) {
        dialog.follow_effect(document_, [&dialog] { return filling_in(dialog.filled()); });
    }
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const bool taken = document_.edit(tr("Fill in the workload from a log"), [&](Study& study) {
        if (study.workloads.empty()) {
            study.take_on(serving, document_.reference().scoring);
        } else if (!is_shown) {
            study.shown = study.workloads.size();
            study.workloads.emplace_back();
        }
        *study.workload() = dialog.filled();
    });
    return taken && document_.report({}, tr("The workload now follows the log."));
}

} // namespace ridgepoint::ui
