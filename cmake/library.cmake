include(GNUInstallDirs)

# One library a job, so that the linker enforces which may use which.
function(lightproof_library name)
  add_library(lightproof_${name} STATIC ${ARGN})
  add_library(lightproof::${name} ALIAS lightproof_${name})
  set_target_properties(lightproof_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(lightproof_${name} PUBLIC cxx_std_23)
  target_include_directories(lightproof_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lightproof>)
  target_link_libraries(lightproof_${name} PRIVATE fmt::fmt $<BUILD_INTERFACE:Boost::headers>
    $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endfunction()
