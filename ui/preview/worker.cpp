#include "ui/preview/worker.h"

namespace ws::ui {

Worker::Worker(QObject *parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

Worker::~Worker()
{
    cancel();
    m_pool.clear();
    m_pool.waitForDone();
}

} // namespace ws::ui
