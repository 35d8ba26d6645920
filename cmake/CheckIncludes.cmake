# A script that fails if a file of MODULE includes a header of a module outside ALLOWED, or, outside
# src/platform, a header of the operating system. SOURCE_DIRECTORY is src/.
cmake_minimum_required(VERSION 4.4)
set(system_headers "<(unistd|fcntl|signal|spawn|poll|malloc|netdb|dlfcn|pthread)\\.h>|<(csignal>|sys/|netinet/|arpa/|X11/|dbus/)")
list(JOIN ALLOWED "|" allowed_pattern)

file(GLOB_RECURSE files ${SOURCE_DIRECTORY}/${MODULE}/*.[ch]pp)
foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include ")
    foreach(include IN LISTS includes)
        if(include MATCHES "\"" AND NOT include MATCHES "\"(${allowed_pattern})/")
            message(SEND_ERROR "${file}: ${include}: ${MODULE} may include only ${allowed_pattern}")
        elseif(include MATCHES "${system_headers}" AND NOT MODULE STREQUAL "platform")
            message(SEND_ERROR "${file}: ${include}: operating-system code belongs in src/platform")
        endif()
    endforeach()
endforeach()
