// Runs one job at a time off the UI thread. A new job cancels the one before.
#pragma once

#include "core/base/result.h"

#include <QCoreApplication>
#include <QObject>
#include <QThreadPool>

#include <stop_token>

namespace ridgepoint::ui {

/// Lets the window paint and its timers run, and holds back input.
inline void keep_painting() {
    QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents);
}

class Worker : public QObject {
public:
    Worker() { pool_.setMaxThreadCount(1); }
    ~Worker() override {
        cancel();
        pool_.waitForDone();
    }

    /// `job` takes a stop token. Unless it is cancelled, `deliver` gets its result, or its failure, on this thread.
    template <class Job, class Deliver>
    void start(Job job, Deliver deliver) {
        cancel();
        stop_ = {};
        pool_.start([this, job = std::move(job), deliver = std::move(deliver), stop = stop_.get_token()] {
            if (stop.stop_requested()) {
                return;
            }
            const auto hand_over = [deliver, stop, result = attempted([&] { return job(stop); })] {
                if (!stop.stop_requested()) {
                    deliver(result);
                }
            };
            QMetaObject::invokeMethod(this, hand_over, Qt::QueuedConnection);
        });
    }

    void cancel() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    QThreadPool pool_;
};

} // namespace ridgepoint::ui
