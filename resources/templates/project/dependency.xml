    <dependency>
      <groupId>{{group}}</groupId>
      <artifactId>{{artifact}}</artifactId>
      <version>{{version}}</version>
      <scope>{{scope}}</scope>
    </dependency>
