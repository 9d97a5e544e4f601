#include "ui/pages/decide/benchmark_card.h"

#include "core/report/wording/benchmark_command.h"
#include "core/report/wording/option_words.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace ridgepoint::ui {
namespace {

std::string key_of(const Option& option) {
    return option.api() ? option.provider() : option.chip->id;
}

} // namespace

BenchmarkCard::BenchmarkCard(OpenStudy& document)
    : Card(tr("Test an estimate before you commit")), document_(document), form_(new Form),
      command_(new QPlainTextEdit) {
    form_->add_choice({"benchmarkOption", tr("Option")},
                      [this] {
                          return mapped(options(),
                                        [](const Option* each) { return Choice{key_of(*each), option_name(*each)}; });
                      },
                      {[this] { return chosen() ? key_of(*chosen()) : ""; },
                       [this](const std::string& key) {
                           chosen_ = key;
                           refresh();
                       }});
    command_->setObjectName("benchmarkCommand");
    command_->setAccessibleName(tr("The benchmark command"));
    command_->setReadOnly(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(12);
    command_->setFont(fixed);
    command_->setMinimumHeight(44 * grid);
    QPushButton* copy = make_button(tr("Copy"), "copyBenchmark");
    connect(copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(command_->toPlainText());
        document_.report({}, tr("Copied."));
    });
    QHBoxLayout* row = make_row(nullptr, 0, grid);
    row->addWidget(form_, 1);
    row->addWidget(copy);
    column().addLayout(row);
    column().addWidget(command_);
}

std::vector<const Option*> BenchmarkCard::options() const {
    std::vector<const Option*> testable = document_.results().best_per_chip();
    std::erase_if(testable, [](const Option* each) { return each->sized() == nullptr && each->api() == nullptr; });
    return testable;
}

const Option* BenchmarkCard::chosen() const {
    const std::vector<const Option*> all = options();
    if (const auto* found = first_where(all, [this](const Option* each) { return key_of(*each) == chosen_; })) {
        return *found;
    }
    return all.empty() ? nullptr : all.front();
}

void BenchmarkCard::refresh() {
    const StudyResults& results = document_.results();
    const Option* option = results.study.workload() ? chosen() : nullptr;
    form_->refresh();
    command_->setPlainText(
        option ? qt(benchmark_command(results.reference->estimator, results.study.workload()->at_peak(), *option))
               : tr("No option has an estimate to test."));
}

} // namespace ridgepoint::ui
