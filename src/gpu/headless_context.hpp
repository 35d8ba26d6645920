#pragma once

namespace orbitone::gl {

/// An OpenGL core context without a window or display server, current on the thread that constructs it.
class HeadlessContext {
public:
    /// Uses the first EGL device that supports OpenGL 3.3. Throws Error if none does.
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    bool createContext(void* device);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

}  // namespace orbitone::gl
