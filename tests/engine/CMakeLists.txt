# Nothing here needs Qt.
file(GLOB check_sources CONFIGURE_DEPENDS *Checks.cpp)
add_library(checks OBJECT ${check_sources})
add_library(stripes STATIC ../support/Stripes.cpp)
target_link_libraries(stripes PUBLIC learning)
target_link_libraries(checks PUBLIC learning stripes ${TORCH_LIBRARIES})
target_compile_options(checks PRIVATE ${not_optimised}) # compiles faster, and the heavy work is in the layers

add_executable(step_benchmark StepBenchmark.cpp)
target_link_libraries(step_benchmark PRIVATE learning ${TORCH_LIBRARIES})
set_target_properties(checks stripes step_benchmark PROPERTIES COMPILE_WARNING_AS_ERROR OFF)

if(DISENIB_CORE_ONLY)
    add_executable(engine_checks ChecksMain.cpp)
    target_link_libraries(engine_checks PRIVATE checks)
    add_test(NAME engine_checks COMMAND engine_checks)
else()
    add_library(checks_main OBJECT EXCLUDE_FROM_ALL ChecksMain.cpp) # for the linters
    set_target_properties(step_benchmark PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
