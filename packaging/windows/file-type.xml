<CPackWiXPatch>
  <CPackWiXFragment Id="CM_CP_bin.rubricator.exe">
    <ProgId Id="Rubricator.Project" Description="Rubricator project">
      <Extension Id="rubricator" ContentType="application/x-rubricator">
        <Verb Id="open" TargetFile="CM_FP_bin.rubricator.exe" Argument="&quot;%1&quot;"/>
      </Extension>
    </ProgId>
  </CPackWiXFragment>
</CPackWiXPatch>
