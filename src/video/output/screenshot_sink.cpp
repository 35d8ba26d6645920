#include "video/output/screenshot_sink.hpp"

#include "platform/atomic_file.hpp"
#include "video/output/output_reservation.hpp"
#include "video/output/png.hpp"

namespace orbitone {

void ScreenshotSink::writeFrame(const QueuedFrame& frame) {
    const OutputReservation reservation(path_, false);
    writeAtomically(path_, encodePng(frame.image));
}

}  // namespace orbitone
