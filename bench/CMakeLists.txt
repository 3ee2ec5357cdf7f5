# The workloads are compiled once, and linked twice: to the system's OpenGL and to Veneer.
find_package(OpenGL REQUIRED COMPONENTS OpenGL EGL)

# A context without a display, and shader compilation. The property test uses them too.
add_library(plain_gl STATIC context_egl.c program.c)
target_include_directories(plain_gl PUBLIC .)
target_link_libraries(plain_gl PUBLIC OpenGL::OpenGL OpenGL::EGL)

file(GLOB workloads CONFIGURE_DEPENDS workloads/*.c)
add_library(bench_workloads OBJECT main.c scene.c ${workloads})
target_include_directories(bench_workloads PUBLIC .)
target_link_libraries(bench_workloads PUBLIC m)

add_executable(veneer-bench)
target_link_libraries(veneer-bench PRIVATE bench_workloads plain_gl)

add_executable(veneer-bench-linked context_veneer.c program.c)
target_link_libraries(veneer-bench-linked PRIVATE bench_workloads veneer)

add_library(frame_timer MODULE frame_timer.c)
target_compile_definitions(frame_timer PRIVATE _GNU_SOURCE)
target_compile_options(frame_timer PRIVATE -fno-sanitize=all)
target_link_libraries(frame_timer PRIVATE ${CMAKE_DL_LIBS})
