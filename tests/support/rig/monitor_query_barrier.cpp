// A library for LD_PRELOAD. While the file `barrier` exists, glfwGetMonitors creates `barrier_reached` and
// blocks, so that a test can unplug a monitor between the program's event poll and its query.
#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

GLFWmonitor** glfwGetMonitors(int* count) {
    while (access("barrier", F_OK) == 0) {
        close(creat("barrier_reached", 0600));
        usleep(10000);
    }
    return reinterpret_cast<decltype(&glfwGetMonitors)>(dlsym(RTLD_NEXT, "glfwGetMonitors"))(count);
}
