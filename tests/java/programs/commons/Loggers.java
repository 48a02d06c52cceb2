public class Loggers {
    public static void main(String[] args) throws Exception {
        org.apache.log4j.Logger old = org.apache.log4j.Logger.getLogger(Loggers.class);
        old.debug("hidden");
        System.out.println(
                old.getName() + old.isDebugEnabled() + (old == org.apache.log4j.Logger.getLogger("Loggers")));
        org.slf4j.Logger facade = org.slf4j.LoggerFactory.getLogger("facade");
        facade.info("{} of {}", 1, 2);
        facade.warn("failed", new Exception());
        System.out.println(facade.getName() + facade.isDebugEnabled() + facade.isErrorEnabled());
        org.apache.commons.logging.Log log = org.apache.commons.logging.LogFactory.getLog(Loggers.class);
        log.info(1);
        System.out.println(log.isTraceEnabled());
        org.apache.logging.log4j.LogManager.getLogger(Loggers.class).info("{}", 3);
        java.util.logging.Logger own = java.util.logging.Logger.getLogger("own");
        own.log(java.util.logging.Level.SEVERE, null, new Exception());
        System.out.println(own.isLoggable(java.util.logging.Level.FINE));
    }
}
